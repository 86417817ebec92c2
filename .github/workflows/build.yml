name: Test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libgtk-3-0t64 libnss3 libasound2t64 libgbm1 fonts-noto-cjk xvfb xauth openbox xdotool x11-xkb-utils
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - name: Build the packages
        # A deb must name a home page.
        run: npm run dist -- "--config.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}"
        shell: bash
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Install, start from the shortcut, upgrade and uninstall
        if: runner.os == 'Windows'
        run: ./tests/installer.ps1
        shell: pwsh
      - uses: actions/upload-artifact@v4
        with:
          name: lianlian-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
            release/*.tar.gz
