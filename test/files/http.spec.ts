import { describeCatalogImport } from './catalog-import';
import { describeMangledFiles } from './mangled-files';
import { describeOtherTools } from './other-tools';
import { describeReportDraft } from './report-draft';
import { describeRosterFiles } from './roster-files';
import { describeSamples } from './samples';
import { useServer } from '../support/server';

// One server for them all, as each start costs seconds.
const server = useServer();

describeCatalogImport(server);
describeRosterFiles(server);
describeReportDraft(server);
describeOtherTools(server);
describeMangledFiles(server);
if (process.env.PAYMASTER_SAMPLES) describeSamples(server, process.env.PAYMASTER_SAMPLES);
