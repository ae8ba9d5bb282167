name: Set up
description: Installs Python, and on Linux the system libraries that Qt needs.

inputs:
  python:
    description: The version of Python.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python }}
        cache: pip
        cache-dependency-path: packaging/pins/*.txt
    # dev.py installs these by itself only when it is root. The bundle carries the xcb ones.
    - if: runner.os == 'Linux'
      shell: bash
      run: >-
        sudo apt-get update &&
        sudo apt-get install -y --no-install-recommends
        libdbus-1-3 libegl1 libfontconfig1 libgl1 libx11-xcb1 libxkbcommon0 libxkbcommon-x11-0
        libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render0
        libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-util1 libxcb-xfixes0 libxcb-xkb1
