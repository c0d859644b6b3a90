import { render } from 'preact';
import { App } from './shell/app';
import './styles/base.css';
import './styles/shell.css';
import './styles/blocks.css';
import './styles/controls.css';
import './styles/books.css';
import './styles/report.css';

render(<App />, document.getElementById('app') ?? document.body);
