// For the hosts that carry every language. The drop-in has only English.
import './locales/ar.js';
import './locales/de.js';
import './locales/es.js';
import './locales/fr.js';
import './locales/it.js';
import './locales/ja.js';
import './locales/nl.js';
import './locales/pt.js';
import './locales/zh.js';
