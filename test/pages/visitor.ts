/** A browser without the rendering: it keeps its cookie, and follows no redirect. */
export class Visitor {
  cookie = '';

  constructor(private readonly url: string) {}

  async open(path: string, init: RequestInit = {}) {
    const headers = { cookie: this.cookie, ...init.headers };
    const response = await fetch(this.url + path, { redirect: 'manual', ...init, headers });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const html = await response.text();
    const text = html.replace(/<style>.*?<\/style>|<[^>]*>/g, ' ').replace(/\s+/g, ' ');
    return { status: response.status, headers: response.headers, html, text };
  }

  status = async (path: string) => (await this.open(path)).status;

  signIn(token: string | null, query = '', headers = {}) {
    const body = new URLSearchParams({ token: token ?? '' });
    return this.open(`/sign-in${query}`, { method: 'POST', body, headers });
  }
}
