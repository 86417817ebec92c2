import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron';
import { type Bridge, NOTICE_CHANNEL, type Notices, REQUEST_CHANNEL } from '../src-core/bridge.ts';

const request: Bridge<File>['request'] = (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args);

const bridge: Bridge<File> = {
  boot: request('boot'),
  request,
  listen(notices) {
    ipcRenderer.on(NOTICE_CHANNEL, (_event, name: keyof Notices, args: unknown[]) => {
      Reflect.apply(notices[name], undefined, args);
    });
  },
  pathOf: (file) => webUtils.getPathForFile(file),
  freeMemory() {
    webFrame.clearCache();
    void request('freeMemory');
  },
};

contextBridge.exposeInMainWorld('lianlian', bridge);
