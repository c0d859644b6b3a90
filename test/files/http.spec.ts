import { describeCatalogImport } from './catalog-import';
import { describeReportDraft } from './report-draft';
import { describeRosterFiles } from './roster-files';
import { describeSamples } from './samples';
import { useServer } from '../support/server';

// One server for all four, as each start costs seconds.
const server = useServer();

describeCatalogImport(server);
describeRosterFiles(server);
describeReportDraft(server);
if (process.env.PAYMASTER_SAMPLES) describeSamples(server, process.env.PAYMASTER_SAMPLES);
