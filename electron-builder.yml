# Never change appId: upgrades in place and taskbar grouping depend on it. src-main/main.ts has it too.
appId: app.lianlian.desktop
productName: Lianlian
executableName: lianlian
directories:
  output: release
  buildResources: assets
files:
  - out/main
  - out/preload
  - out/renderer
electronLanguages: [en-US, zh-CN]
npmRebuild: false
publish: null
afterPack: scripts/installed-files.js
# The typings say that this needs perMachine. FileAssociation.nsh writes to SHELL_CONTEXT, so for one user too.
fileAssociations:
  - ext: lianlian
    name: Lianlian.Replay
    description: 连连看回放 Lianlian replay
    mimeType: application/x-lianlian
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing fuses breaks the ad hoc signature that Apple silicon requires.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
  icon: assets/icon.ico
nsis:
  artifactName: lianlian-${version}-setup.${ext}
  include: assets/installer.nsh
  oneClick: false
  perMachine: false
  allowElevation: false
  allowToChangeInstallationDirectory: true
  createDesktopShortcut: always
  createStartMenuShortcut: true
  shortcutName: 连连看
  uninstallDisplayName: 连连看 Lianlian
  multiLanguageInstaller: true
  installerLanguages: [zh_CN, en_US]
  deleteAppDataOnUninstall: false
portable:
  artifactName: lianlian-${version}-portable.${ext}
  # Each start then unpacks into a folder of its own. The typings say that `false` does this; NsisTarget.js does not.
  unpackDirName: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  minimumSystemVersion: '13.0'
  electronLanguages: [en, zh_CN]
  icon: assets/icon.png
  category: public.app-category.puzzle-games

linux:
  target: [AppImage, deb, tar.gz]
  icon: assets/icon.png
  category: Game
  maintainer: The Lianlian developers
  desktop:
    entry:
      Name[zh_CN]: 连连看
