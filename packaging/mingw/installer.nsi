; Installs Warren for one user, with no administrator. packaging/windows gives the definitions.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name Warren
OutFile "${OUTPUT}"
BrandingText "Warren ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Warren"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\warren.exe"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\Warren"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Warren
VIAddVersionKey FileDescription "Warren's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!include MUI2.nsh
!include "${LISTS}"
!define MUI_ICON warren.ico
!define MUI_UNICON warren.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\warren.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Warren will be removed. Your players, games, markings and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, and so cannot be replaced or removed.
!macro RequireClosed program
    ${Do}
        ${IfNot} ${FileExists} "$INSTDIR\${program}"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Warren is open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
            Abort "Warren is still open, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

; A suffix that another program has stays with it, and Warren is offered under "Open with".
!macro AddFileType suffix description
    WriteRegStr HKCU "${CLASSES}\Warren.${suffix}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\Warren.${suffix}\DefaultIcon" "" "$INSTDIR\warren.exe,0"
    WriteRegStr HKCU "${CLASSES}\Warren.${suffix}\shell\open\command" "" '"$INSTDIR\warren.exe" --from-desktop "%1"'
    WriteRegStr HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "Warren.${suffix}" ""
    ReadRegStr $0 HKCR ".${suffix}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.${suffix}" "" "Warren.${suffix}"
    ${EndIf}
!macroend

!macro RemoveFileType suffix description
    DeleteRegKey HKCU "${CLASSES}\Warren.${suffix}"
    DeleteRegValue HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "Warren.${suffix}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${suffix}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\.${suffix}" ""
    ${If} $0 == "Warren.${suffix}"
        DeleteRegValue HKCU "${CLASSES}\.${suffix}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${suffix}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RequireClosed warren.exe
    !insertmacro RequireClosed warren.com
    ; An earlier version knows its own files best.
    ${If} ${FileExists} "$INSTDIR\warren.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; This is the folder that the shortcuts start in.
    StrCpy $OUTDIR "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Warren.lnk" "$INSTDIR\warren.exe"
    CreateShortcut "$SMPROGRAMS\Warren command prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%" && warren --help'
    WriteRegStr HKCU "${APP_PATH}" "" "$INSTDIR\warren.exe"
    !insertmacro EachFileType AddFileType
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName Warren
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\warren.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RequireClosed warren.exe
    !insertmacro RequireClosed warren.com
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\cache\warren\builds"
    Delete "$SMPROGRAMS\Warren.lnk"
    Delete "$SMPROGRAMS\Warren command prompt.lnk"
    !insertmacro EachFileType RemoveFileType
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${APP_PATH}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
