import { Module } from '@nestjs/common';
import { Guesses } from './guesses';
import { InvitationsController } from './invitations.controller';
import { InvitationsService } from './invitations.service';
import { JoinService } from './join.service';

@Module({
  controllers: [InvitationsController],
  providers: [InvitationsService, JoinService, Guesses],
})
export class InvitationsModule {}
