# Additions to electron-builder's stock script, which deletes the whole install folder, whatever else is in it.

# Defines removePackedFiles. scripts/installed-files.js writes it.
!include "${PROJECT_DIR}\release\installed-files.nsh"

!macro removeOwnFiles folder
  !insertmacro removePackedFiles "${folder}"
  Delete "${folder}\resources\elevate.exe"
  Delete "${folder}\uninstallerIcon.ico"
  Delete "${folder}\${UNINSTALL_FILENAME}"
  # Without /r, a folder goes only if it is empty.
  RMDir "${folder}\resources"
  RMDir "${folder}"
!macroend

!macro customRemoveFiles
  SetOutPath $TEMP
  !insertmacro removeOwnFiles $INSTDIR
!macroend

!macro customHeader
  !ifndef BUILD_UNINSTALLER
    Var formerFolder

    # It comes before the stock section, and runs in a silent install too.
    Section "-prepare"
      # The stock script adds no folder of our own where the path has our name anywhere, as C:\Users\lianlian\Desktop has.
      StrLen $0 "\${APP_FILENAME}"
      StrCpy $0 $INSTDIR "" -$0
      StrCmp $0 "\${APP_FILENAME}" +2
        StrCpy $INSTDIR "$INSTDIR\${APP_FILENAME}"

      # An upgrade runs the old uninstaller, and that of 1.0.0 is the stock one. It is passed over.
      ReadRegStr $0 SHELL_CONTEXT "${UNINSTALL_REGISTRY_KEY}" DisplayVersion
      StrCmp $0 "1.0.0" 0 +3
        ReadRegStr $formerFolder SHELL_CONTEXT "${INSTALL_REGISTRY_KEY}" InstallLocation
        DeleteRegValue SHELL_CONTEXT "${UNINSTALL_REGISTRY_KEY}" UninstallString
      ClearErrors
    SectionEnd
  !endif
!macroend

!macro customInstall
  ${if} $formerFolder != ""
  ${andIf} $formerFolder != $INSTDIR
    !insertmacro removeOwnFiles $formerFolder
  ${endIf}
  # Permissions that some PCs hand down under %LOCALAPPDATA% kill sandboxed processes (electron/electron#51761).
  nsExec::Exec '"$SYSDIR\icacls.exe" "$INSTDIR" /grant *S-1-15-2-2:(OI)(CI)(RX)'
  Pop $0
!macroend
