// The floor that the benchmark measures against: an Electron window of the game's size that does next to nothing.
// `--doing=` makes it do a little more: see index.html.
const { app, BrowserWindow } = require('electron');

const hash = app.commandLine.getSwitchValue('doing');
void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1100, height: 760 }).loadFile(`${__dirname}/index.html`, { hash }));
