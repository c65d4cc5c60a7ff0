; Makes a double click open our three kinds of file. CPack's installer includes this.
; Uninstalling removes what was installed and these keys: never a document, nor the settings.

!macro AddFileType ENDING TITLE
  WriteRegStr SHCTX "Software\Classes\StrategyExplorer.${ENDING}" "" "${TITLE}"
  WriteRegStr SHCTX "Software\Classes\StrategyExplorer.${ENDING}\DefaultIcon" "" "$INSTDIR\strategy-explorer.exe,0"
  WriteRegStr SHCTX "Software\Classes\StrategyExplorer.${ENDING}\shell\open\command" "" '"$INSTDIR\strategy-explorer.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.${ENDING}\OpenWithProgids" "StrategyExplorer.${ENDING}" ""
  ; An ending that another program has stays that program's, with ours under "Open with".
  ReadRegStr $0 SHCTX "Software\Classes\.${ENDING}" ""
  StrCmp $0 "" 0 +2
    WriteRegStr SHCTX "Software\Classes\.${ENDING}" "" "StrategyExplorer.${ENDING}"
!macroend

!macro RemoveFileType ENDING
  DeleteRegKey SHCTX "Software\Classes\StrategyExplorer.${ENDING}"
  DeleteRegValue SHCTX "Software\Classes\.${ENDING}\OpenWithProgids" "StrategyExplorer.${ENDING}"
  ReadRegStr $0 SHCTX "Software\Classes\.${ENDING}" ""
  StrCmp $0 "StrategyExplorer.${ENDING}" 0 +2
    DeleteRegValue SHCTX "Software\Classes\.${ENDING}" ""
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

!macro AddFileTypes
  Push $0
  !insertmacro AddFileType workspace "Strategy Explorer workspace"
  !insertmacro AddFileType study "Strategy Explorer study"
  !insertmacro AddFileType solve "Strategy Explorer solve"
  !insertmacro AnnounceFileTypes
  Pop $0
!macroend

!macro RemoveFileTypes
  Push $0
  !insertmacro RemoveFileType workspace
  !insertmacro RemoveFileType study
  !insertmacro RemoveFileType solve
  !insertmacro AnnounceFileTypes
  Pop $0
!macroend
