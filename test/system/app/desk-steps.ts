import { buffer } from 'node:stream/consumers';
import type { Device } from './harness';

/** Taps the button that copies a link, and gives the link. */
export async function copiedLink(device: Device) {
  await device.page.evaluate(() => {
    addEventListener('copy', ({ clipboardData }) => {
      Object.assign(window, { copied: clipboardData!.getData('text/plain') });
    });
  });
  await device.tap('Copy the link');
  return device.page.evaluate<string>('copied');
}

/** Chooses a file with the button of that name. */
export function chooseFile(device: Device, button: string, name: string, content: string | Buffer) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return device.front.getByLabel(button, { exact: true }).setInputFiles(file);
}

/** Taps a button, and gives the file that it saves. */
export async function downloaded(device: Device, button: string) {
  const [download] = await Promise.all([device.page.waitForEvent('download'), device.tap(button)]);
  return buffer(await download.createReadStream());
}
