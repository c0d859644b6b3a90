/** An operation's response for a status, whether it is written in place or shared. */
export function responseOf(document: any, operation: any, status: string | number) {
  const response = operation.responses[status];
  return response?.$ref ? document.components.responses[response.$ref.split('/').at(-1)] : response;
}
