import { endings } from './start-servers';

export default async function stopServers() {
  await Promise.all(endings.splice(0).map((end) => end()));
}
