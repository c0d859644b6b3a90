import { Cell } from '../kit/cell';

/** How much of the file on its way has been sent, from 0 to 1. */
export const uploaded = new Cell(0);

/** Stands in for `fetch`, which cannot tell how far an upload has got. */
export function sendFile(file: Blob, { method, url, headers }: Request): Promise<Response> {
  uploaded.set(0);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of headers) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => {
      uploaded.set(loaded / total);
    };
    request.onerror = reject;
    request.onload = () => {
      resolve(new Response(request.responseText, { status: request.status }));
    };
    request.send(file);
  });
}
