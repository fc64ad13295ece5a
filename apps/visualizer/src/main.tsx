import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './shared/styles/tokens.css';
import './shared/styles/tones.css';
import './shared/styles/base.css';
import './shared/styles/controls.css';
import './shared/styles/workbench.css';
import './shared/styles/words.css';
import './shared/styles/picture.css';
import './shared/styles/data-tables.css';
import { App } from './shell/App.tsx';

const container = document.getElementById('app');
if (!container) throw new Error('index.html has no #app element');

createRoot(container).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
