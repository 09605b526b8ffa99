; Lists Countersign under "Open with" for this user. No extension's default is touched.

!define COUNTERSIGN_PROGID "Countersign.Document"

!macro offerOpenWith EXTENSION
  WriteRegStr HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" "${COUNTERSIGN_PROGID}" ""
!macroend

!macro withdrawOpenWith EXTENSION
  DeleteRegValue HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" "${COUNTERSIGN_PROGID}"
!macroend

!macro forEachExtension ACTION
  !insertmacro ${ACTION} docx
  !insertmacro ${ACTION} docm
  !insertmacro ${ACTION} dotx
  !insertmacro ${ACTION} dotm
  !insertmacro ${ACTION} hwpx
  !insertmacro ${ACTION} hwtx
  !insertmacro ${ACTION} hwp
  !insertmacro ${ACTION} hwt
  !insertmacro ${ACTION} pptx
  !insertmacro ${ACTION} pptm
  !insertmacro ${ACTION} potx
  !insertmacro ${ACTION} potm
  !insertmacro ${ACTION} ppsx
  !insertmacro ${ACTION} ppsm
  !insertmacro ${ACTION} md
  !insertmacro ${ACTION} markdown
  !insertmacro ${ACTION} pdf
  ; SHCNE_ASSOCCHANGED, so that Explorer notices.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customInstall
  WriteRegStr HKCU "Software\Classes\${COUNTERSIGN_PROGID}" "" "Document"
  WriteRegStr HKCU "Software\Classes\${COUNTERSIGN_PROGID}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachExtension offerOpenWith
!macroend

!macro customUnInstall
  DeleteRegKey HKCU "Software\Classes\${COUNTERSIGN_PROGID}"
  !insertmacro forEachExtension withdrawOpenWith
!macroend
