import { type DynamicModule, Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Store } from './store';

@Module({})
export class StoreModule {
  static using(dataSource: DataSource): DynamicModule {
    return {
      module: StoreModule,
      global: true,
      providers: [{ provide: DataSource, useValue: dataSource }, Store],
      exports: [DataSource, Store],
    };
  }
}
