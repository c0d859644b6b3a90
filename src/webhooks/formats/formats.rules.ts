import type { WebhookFormat } from '../../core/webhook';
import { DISCORD } from './discord.rules';
import type { Format } from './format.rules';
import { STANDARD } from './standard.rules';

export const FORMATS: Record<WebhookFormat, Format> = { standard: STANDARD, discord: DISCORD };
