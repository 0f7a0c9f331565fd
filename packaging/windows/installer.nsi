; Installs for one user, so it needs no administrator. make-installer defines the names in capitals.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include TextFunc.nsh

!define classes "Software\Classes"
!define listing "Software\Microsoft\Windows\CurrentVersion\Uninstall\Vedette"

Name Vedette
OutFile "${INSTALLER}"
BrandingText "Vedette ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Vedette"
InstallDirRegKey HKCU "${listing}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Vedette
VIAddVersionKey FileDescription "Vedette's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Vedette authors, under the MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Vedette is installed for you alone, in the folder below. An earlier version there is replaced, and your games and settings are kept."
!define MUI_FINISHPAGE_TEXT "Vedette is in the Start menu. Your games will be in Saved Games\Vedette, and the licences are beside the program."
!define MUI_FINISHPAGE_RUN "$INSTDIR\vedette.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Vedette will be removed from the folder below. Your games, armies, maps and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Removes what an installer put in the folder, and nothing that the player did. While Vedette runs it removes nothing.
!macro remove_installed_files
  ${Do}
    ClearErrors
    Delete "$INSTDIR\vedette.exe"
    ${IfNot} ${FileExists} "$INSTDIR\vedette.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Vedette is running. Close it, and try again: your game is already saved." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  ClearErrors
  FileOpen $0 "$INSTDIR\installed.txt" r
  ${DoUntil} ${Errors}
    FileRead $0 $1
    ${TrimNewLines} $1 $1
    ${IfThen} $1 == "" ${|} ${Break} ${|}
    Delete "$INSTDIR\$1"
    RMDir "$INSTDIR\$1"
    ClearErrors
  ${Loop}
  FileClose $0
  Delete "$INSTDIR\installed.txt"
!macroend

Section
  !insertmacro remove_installed_files
  SetOutPath "$INSTDIR"
  File /r "${CONTENTS}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; A shortcut starts in the last folder given here.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Vedette.lnk" "$INSTDIR\vedette.exe"
  CreateShortcut "$SMPROGRAMS\Vedette command prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

  WriteRegStr HKCU "${classes}\.vedette" "" Vedette.Game
  WriteRegStr HKCU "${classes}\Vedette.Game" "" "Vedette game"
  WriteRegStr HKCU "${classes}\Vedette.Game\DefaultIcon" "" '"$INSTDIR\vedette.exe",0'
  WriteRegStr HKCU "${classes}\Vedette.Game\shell\open\command" "" '"$INSTDIR\vedette.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${listing}" DisplayName Vedette
  WriteRegStr HKCU "${listing}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${listing}" DisplayIcon "$INSTDIR\vedette.exe"
  WriteRegStr HKCU "${listing}" Publisher "The Vedette authors"
  WriteRegStr HKCU "${listing}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${listing}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${listing}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${listing}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${listing}" NoModify 1
  WriteRegDWORD HKCU "${listing}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro remove_installed_files
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; The shortcuts and keys may belong to a later installation in another folder.
  ReadRegStr $0 HKCU "${listing}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Vedette.lnk"
    Delete "$SMPROGRAMS\Vedette command prompt.lnk"
    ReadRegStr $0 HKCU "${classes}\.vedette" ""
    ${IfThen} $0 == Vedette.Game ${|} DeleteRegKey HKCU "${classes}\.vedette" ${|}
    DeleteRegKey HKCU "${classes}\Vedette.Game"
    DeleteRegKey HKCU "${listing}"
    ${RefreshShellIcons}
  ${EndIf}
SectionEnd
