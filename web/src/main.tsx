import { render } from 'preact';
import { syncSessions } from './session/sessions';
import { App } from './shell/app';
import './styles/base.css';
import './styles/blocks.css';
import './styles/books.css';
import './styles/controls.css';
import './styles/report.css';
import './styles/shell.css';

const root = document.getElementById('app');
// An older browser is left with the page's own words, which say what it needs.
if (root && 'toSorted' in Array.prototype && 'timeout' in AbortSignal) {
  void syncSessions();
  root.replaceChildren();
  render(<App />, root);
}
