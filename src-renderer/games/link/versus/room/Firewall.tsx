import { phrase } from '../../../../../src-core/text.ts';
import { useSay } from '../../../../profile.ts';

const NOTE = phrase(
  'Windows 会弹出防火墙询问，请点“允许”。点错了的话：Windows 安全中心 → 防火墙和网络保护 → 允许应用通过防火墙，勾上本游戏。',
  'Windows will ask about its firewall: choose Allow. To undo a refusal, open Windows Security → Firewall & network protection → Allow an app through firewall, and tick this game.',
);

export function Firewall() {
  const say = useSay();
  return <small className="firewall muted">{say(NOTE)}</small>;
}
