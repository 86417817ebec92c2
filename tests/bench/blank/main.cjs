// The floor that the benchmark measures against: an Electron window of the game's size that does next to nothing.
const { app, BrowserWindow } = require('electron');

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1100, height: 760 }).loadFile(`${__dirname}/index.html`));
