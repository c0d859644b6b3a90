import { readSettings } from '../settings';
import { replaceAdminToken } from '../../store/admin-token';
import { openDatabase } from '../../store/database/database';

export async function newAdminToken(): Promise<void> {
  const settings = readSettings(process.env);
  const database = await openDatabase(settings);
  const token = await replaceAdminToken(database.dataSource).finally(database.close);
  console.log(`Admin token (shown this once): ${token}`);
  if (settings.adminToken !== null) {
    console.error('PAYMASTER_ADMIN_TOKEN is set. While it is, it counts and this token does not.');
  }
}
