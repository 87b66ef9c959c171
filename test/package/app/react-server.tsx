import { renderToString } from 'react-dom/server';
import { Game } from './Manual';

console.log(renderToString(<Game />));
