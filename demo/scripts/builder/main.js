// The builder's one source of truth is `choices`. The form, the preview and the recorder ask for changes to it, and
// they, the address and the snippet are all drawn from it.
import { readAddress, writeAddress } from './address.js';
import { showCaptions } from './captions.js';
import { fitTogether, withChanges } from './choices.js';
import { onFormChange, showForm } from './form.js';
import { showOutput } from './output.js';
import { showPreview } from './preview.js';
import { showRecorder } from './recorder.js';

let choices = fitTogether(readAddress());

function show() {
  showForm(choices);
  showRecorder(choices, change);
  showCaptions(choices, change);
  showPreview(choices, change);
  showOutput(choices);
  writeAddress(choices);
}

function change(changes) {
  choices = withChanges(choices, changes);
  show();
}

onFormChange(change);
show();
