name: The tools that build Warren on a Mac
description: Installs Qt, Java and Homebrew's packages.
runs:
  using: composite
  steps:
    - uses: jurplel/install-qt-action@v4
      with:
        version: 6.10.*
        cache: true
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 21
    - shell: bash
      run: |
        brew install ccache ninja libarchive sdl2 librsvg gmp
        echo "CMAKE_PREFIX_PATH=$QT_ROOT_DIR:$(brew --prefix libarchive)" >>"$GITHUB_ENV"
