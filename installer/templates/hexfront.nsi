; The Windows installer. installer/packages.py defines VERSION, BUNDLE, ICON and SETUP.
; It installs for one user, in a folder of its own, so it needs no administrator.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma
Name "Hexfront"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Hexfront"

!define PROGRAM "$INSTDIR\hexfront.exe"
!define COMMANDS "$INSTDIR\hexfront-cli.exe"
!define KIND "Hexfront.Campaign"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hexfront"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

!include LogicLib.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro RequireClosed FILE
  ${If} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${If} ${Errors}
      MessageBox MB_ICONSTOP "Close Hexfront, then try again." /SD IDOK
      Abort
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

; Only what we put there, in case a campaign was saved beside the program.
!macro RemoveProgram
  !insertmacro RequireClosed "${PROGRAM}"
  !insertmacro RequireClosed "${COMMANDS}"
  Delete "${PROGRAM}"
  Delete "${COMMANDS}"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; The shortcut starts here.
  CreateShortcut "$SMPROGRAMS\Hexfront.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.hexfront" "" "${KIND}"
  WriteRegStr HKCU "Software\Classes\${KIND}" "" "Hexfront campaign"
  WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${LISTING}" DisplayName "Hexfront"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hexfront.lnk"
  DeleteRegKey HKCU "Software\Classes\.hexfront"
  DeleteRegKey HKCU "Software\Classes\${KIND}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceAssociations
SectionEnd
