import { Module } from '@nestjs/common';
import { CompaniesModule } from '../companies/companies.module';
import { LedgerModule } from '../records/ledger/ledger.module';
import { StandingsModule } from '../seasons/standings/standings.module';
import { WaitingModule } from '../seasons/waiting/waiting.module';
import { WashupModule } from '../washup/washup.module';
import { Passes } from './access/passes';
import { SignInController } from './access/sign-in.controller';
import { HomeService } from './home/home.service';
import { StylesheetController } from './layout/stylesheet.controller';
import { LeagueSheetService } from './league/league-sheet.service';
import { PagesController } from './pages.controller';
import { RecordSheetService } from './record-sheet/record-sheet.service';
import { RosterSheetService } from './roster/roster-sheet.service';

@Module({
  imports: [CompaniesModule, LedgerModule, StandingsModule, WaitingModule, WashupModule],
  controllers: [PagesController, SignInController, StylesheetController],
  providers: [Passes, HomeService, LeagueSheetService, RosterSheetService, RecordSheetService],
})
export class PagesModule {}
