import { useEffect, useState } from 'react';
import picturesLicence from '../../../assets/pictures/LICENSE.txt?raw';
import icon from '../../../assets/icon.svg';
import ownLicence from '../../../LICENSE?raw';
import type { Licence } from '../../../src-core/bridge.ts';
import { COMMANDS } from '../../../src-core/commands.ts';
import { APP_NAME, phrase } from '../../../src-core/text.ts';
import { request, useProfile, useSay } from '../../profile.ts';
import { Dialog } from './Dialog.tsx';

export function AboutDialog() {
  const say = useSay();
  const version = useProfile((profile) => profile.version);
  const [bundled, setBundled] = useState<Licence[]>([]);
  useEffect(() => void request('licences').then(setBundled), []);
  const runtime = phrase(
    'Electron 与 Chromium 的许可证随程序一同安装：LICENSE.electron.txt 和 LICENSES.chromium.html。',
    'The licences of Electron and Chromium are installed beside the program, as LICENSE.electron.txt and LICENSES.chromium.html.',
  );
  const licences: Licence[] = [
    { name: APP_NAME.en, identifier: 'MIT', text: ownLicence },
    { name: 'Fluent Emoji (Microsoft)', identifier: 'MIT', text: picturesLicence },
    { name: 'Electron', identifier: 'MIT', text: say(runtime) },
    ...bundled,
  ];
  return (
    <Dialog title={COMMANDS.about.label} className="about">
      <img src={icon} alt="" draggable={false} />
      <p>
        <strong>{`${say(APP_NAME)} ${version}`}</strong>
      </p>
      <p className="muted">
        {say(
          phrase(
            '不收集任何数据，只在开房间或加入房间时使用局域网。',
            'It collects no data, and uses the local network only while you host or join a room.',
          ),
        )}
      </p>
      <h3>{say(phrase('许可证', 'Licences'))}</h3>
      {licences.map(({ name, identifier, text }) => (
        <details key={name}>
          <summary>
            {name}
            <span className="muted">{identifier}</span>
          </summary>
          <pre>{text ?? identifier}</pre>
        </details>
      ))}
    </Dialog>
  );
}
