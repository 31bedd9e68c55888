; scripts/package defines STAGE, MODEL (the name of the file beside the installer), ICON, VERSION and OUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel admin
SetCompressor zlib

!include LogicLib.nsh
!include MUI2.nsh

Name Hunch
OutFile "${OUT}"
InstallDir "$PROGRAMFILES64\Hunch"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hunch"
!define WEBVIEW "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_TEXT "Hunch is in the Start menu."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro STOP message
  MessageBox MB_ICONSTOP "${message}" /SD IDOK
  SetErrorLevel 2
  Abort
!macroend

; By name, since the folder may have been given other things. An upgrade keeps the models.
!macro REMOVE_PROGRAM
  Delete "$INSTDIR\hunch.exe"
  ${If} ${FileExists} "$INSTDIR\hunch.exe"
    !insertmacro STOP "Hunch is running. Close it, and try again."
  ${EndIf}
  Delete "$INSTDIR\hunch.com"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\*ggml*.dll"
  Delete "$INSTDIR\lib*.dll"
  Delete "$INSTDIR\WebView2Loader.dll"
  RMDir /r "$INSTDIR\jars"
  RMDir /r "$INSTDIR\jdk"
  RMDir /r "$INSTDIR\lib"
  RMDir /r "$INSTDIR\library"
  RMDir /r "$INSTDIR\licences"
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\runner"
!macroend

Section
  SetShellVarContext all
  ; It fails unless the folder is empty.
  RMDir "$INSTDIR"
  ${If} ${FileExists} "$INSTDIR\*.*"
    ReadRegStr $0 HKLM "${UNINSTALL}" InstallLocation
    ${If} $0 != $INSTDIR
      !insertmacro STOP "$INSTDIR holds other files. Move them, and try again."
    ${EndIf}
    !insertmacro REMOVE_PROGRAM
  ${EndIf}

  ; First, so that an installation that is cut short can be repeated or removed.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKLM "${UNINSTALL}" DisplayName Hunch
  WriteRegStr HKLM "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${UNINSTALL}" DisplayIcon "$INSTDIR\hunch.exe"
  WriteRegStr HKLM "${UNINSTALL}" Publisher "The Hunch authors"
  WriteRegStr HKLM "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKLM "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKLM "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKLM "${UNINSTALL}" NoRepair 1

  File /r "${STAGE}/*"
  CreateShortcut "$SMPROGRAMS\Hunch.lnk" "$INSTDIR\hunch.exe"
  WriteRegStr HKLM "Software\Classes\.hunchpack" "" Hunch.Pack
  WriteRegStr HKLM "Software\Classes\Hunch.Pack" "" "Hunch course pack"
  WriteRegStr HKLM "Software\Classes\Hunch.Pack\DefaultIcon" "" "$INSTDIR\hunch.exe,0"
  WriteRegStr HKLM "Software\Classes\Hunch.Pack\shell\open\command" "" '"$INSTDIR\hunch.exe" "%1"'

  ${If} ${FileExists} "$EXEDIR\${MODEL}"
    DetailPrint "Copying the model"
    ClearErrors
    ; Only a whole copy gets its real name.
    CopyFiles /SILENT "$EXEDIR\${MODEL}" "$INSTDIR\models\${MODEL}.part"
    ${If} ${Errors}
      Delete "$INSTDIR\models\${MODEL}.part"
      !insertmacro STOP "Hunch is installed, but its model could not be copied. Free 2 GB, and try again."
    ${EndIf}
    Delete "$INSTDIR\models\${MODEL}"
    Rename "$INSTDIR\models\${MODEL}.part" "$INSTDIR\models\${MODEL}"
  ${EndIf}

  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW}" pv
  ReadRegStr $1 HKCU "Software\${WEBVIEW}" pv
  ${If} "$0$1" == ""
    MessageBox MB_ICONEXCLAMATION "Hunch's window needs Microsoft's WebView2 Runtime, which this computer lacks. \
      Install it from https://developer.microsoft.com/microsoft-edge/webview2" /SD IDOK
  ${EndIf}
SectionEnd

Section Uninstall
  SetShellVarContext all
  !insertmacro REMOVE_PROGRAM
  RMDir /r "$INSTDIR\models"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hunch.lnk"
  DeleteRegKey HKLM "Software\Classes\.hunchpack"
  DeleteRegKey HKLM "Software\Classes\Hunch.Pack"
  DeleteRegKey HKLM "${UNINSTALL}"
SectionEnd
