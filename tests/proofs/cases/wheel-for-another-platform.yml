needs: []
files:
  make_wheel.py: |
    import sys, zipfile
    with zipfile.ZipFile(f"fastparse-1.0-{sys.argv[1]}.whl", "w") as wheel:
        wheel.writestr("fastparse-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: fastparse\nVersion: 1.0\n")
        wheel.writestr("fastparse-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("fastparse-1.0.dist-info/RECORD", "")
prepare: $PYTHON make_wheel.py cp38-cp38-win_amd64
build: $PYTHON -m pip install --no-index --target site fastparse-1.0-cp38-cp38-win_amd64.whl
advice: -m pip debug --verbose
rebuild: |
  tag=$($PYTHON -m pip debug --verbose | sed -n '/^Compatible tags/{n;s/ //g;p}')
  $PYTHON make_wheel.py "$tag"
  $PYTHON -m pip install --no-index --target site "fastparse-1.0-$tag.whl"
