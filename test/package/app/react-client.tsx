import { hydrateRoot } from 'react-dom/client';
import { Game } from './Manual';

hydrateRoot(document.querySelector('#root')!, <Game />);
