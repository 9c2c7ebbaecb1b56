// Electron as an ordinary browser: one window at the address given, with no preload script and so no bridge.
const { app, BrowserWindow } = require("electron");

app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 720 }).loadURL(process.env.BROWSER_ADDRESS));
