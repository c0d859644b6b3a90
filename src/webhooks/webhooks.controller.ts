import { Body, Controller, Delete, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../http/caller.decorator';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf, PageQuery } from '../http/paging';
import type { Call } from '../store/call';
import { LeagueEntity, WebhookEntity } from '../store/entities';
import { TIMEOUT_SECONDS } from './delivery/sender';
import { TestLimiter, TESTS_A_MINUTE } from './test-limiter';
import {
  NewWebhookDto,
  ResumptionDto,
  WebhookDto,
  WebhookTestDto,
  WebhookWithSecretDto,
} from './webhooks.dto';
import { MOST_WEBHOOKS, WebhooksService } from './webhooks.service';

@ApiTags('Webhooks')
@Controller()
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly limiter: TestLimiter,
  ) {}

  @Post('leagues/:id/webhooks')
  @Endpoint({
    summary: "Have a league's events posted to an address",
    about: LeagueEntity,
    description:
      'It gets each later event in order, at least once. `standard` follows Standard Webhooks 1.0, with the body ' +
      `\`{type, timestamp, data}\`; \`discord\` posts in words. A league may have ${MOST_WEBHOOKS}.`,
    access: 'organizer',
    creates: true,
    returns: WebhookWithSecretDto,
    refuses: ['address_not_allowed', 'too_many_webhooks'],
  })
  addWebhook(@Caller() call: Call, @Body() given: NewWebhookDto): Promise<WebhookWithSecretDto> {
    return this.webhooks.add(call, given);
  }

  @Get('leagues/:id/webhooks')
  @Endpoint({
    summary: "List a league's webhooks, with how each is doing",
    about: LeagueEntity,
    access: 'organizer',
    returns: pageOf(WebhookDto),
  })
  listWebhooks(@Caller() call: Call, @Query() page: PageQuery): Promise<Page<WebhookDto>> {
    return this.webhooks.list(call, page);
  }

  @Post('webhooks/:id/test')
  @Endpoint({
    summary: 'Send a webhook a test message',
    about: WebhookEntity,
    description:
      `It waits up to ${TIMEOUT_SECONDS} s for the receiver, and answers 200 whatever that says. ` +
      `A league may send ${TESTS_A_MINUTE} a minute.`,
    access: 'organizer',
    stores: false,
    dryRun: false,
    returns: WebhookTestDto,
    refuses: ['address_not_allowed', 'webhook_deleted'],
  })
  async testWebhook(
    @Caller() call: Call,
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<WebhookTestDto> {
    await this.limiter.count(call, response);
    return this.webhooks.test(call, id);
  }

  @Post('webhooks/:id/resume')
  @Endpoint({
    summary: 'Switch a webhook on again, or try a failing one at once',
    about: WebhookEntity,
    description:
      'The caller becomes its organizer. It goes on where it stopped, unless the league has gone back to a backup since.',
    access: 'organizer',
    returns: WebhookDto,
    refuses: ['address_not_allowed', 'webhook_deleted'],
  })
  resumeWebhook(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() given: ResumptionDto,
  ): Promise<WebhookDto> {
    return this.webhooks.resume(call, id, given);
  }

  @Delete('webhooks/:id')
  @Endpoint({
    summary: 'Remove a webhook, and erase its address and secret',
    about: WebhookEntity,
    access: 'organizer',
    returns: WebhookDto,
  })
  removeWebhook(@Caller() call: Call, @Param('id') id: string): Promise<WebhookDto> {
    return this.webhooks.remove(call, id);
  }
}
