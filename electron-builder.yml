# `npm run dist` reads this. docs/installing.md lists the variables that turn signing on.
appId: app.countersign.desktop
productName: Countersign
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: packaging
  output: release
publish: null

# Everything is bundled, so the app has no node_modules.
npmRebuild: false
files:
  - dist/main/**
  - dist/renderer/**
electronLanguages: [en, en-US, ko]

# Agents start the sidecar from here. It serves the renderer too, for `open --browser`.
extraResources:
  - { from: dist/sidecar, to: sidecar }
  - { from: dist/renderer, to: renderer }
  - { from: dist/samples, to: samples }
  - { from: dist/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }
  - { from: LICENSE, to: LICENSE }

electronFuses:
  # The app's own executable is the sidecar's Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Apple silicon runs no binary whose signature the fuses have broken.
  resetAdHocDarwinSignature: true

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  icon: packaging/icon.png
  category: public.app-category.productivity
  hardenedRuntime: true
  entitlements: packaging/entitlements.plist
  entitlementsInherit: packaging/entitlements.plist
  fileAssociations:
    - { name: Word document, ext: [docx, docm, dotx, dotm], rank: Alternate }
    - { name: Hangul document, ext: [hwpx, hwtx, hwp, hwt], rank: Alternate }
    - { name: PowerPoint presentation, ext: [pptx, pptm, potx, potm, ppsx, ppsm], rank: Alternate }
    - { name: Markdown document, ext: [md, markdown], rank: Alternate }
    - { name: PDF document, ext: [pdf], rank: Alternate, role: Viewer }

win:
  target:
    - { target: nsis, arch: [x64] }
  icon: packaging/icon.png

nsis:
  oneClick: true
  perMachine: false
  # electron-builder's own associations would take over the default, and need an administrator.
  include: packaging/open-with.nsh

linux:
  target: [deb, tar.gz, AppImage]
  executableName: countersign-app
  icon: packaging/icons
  category: Office
  synopsis: Review the edits that AI agents propose
  maintainer: The Countersign authors
  mimeTypes:
    - application/vnd.openxmlformats-officedocument.wordprocessingml.document
    - application/vnd.openxmlformats-officedocument.wordprocessingml.template
    - application/vnd.ms-word.document.macroEnabled.12
    - application/vnd.openxmlformats-officedocument.presentationml.presentation
    - application/hwp+zip
    - application/x-hwp
    - application/x-hwpx
    - text/markdown
    - application/pdf
