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

mac:
  target: dmg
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
