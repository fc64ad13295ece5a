# The toolchain of `npm run native`. Versions are exact, because the committed binaries must rebuild byte for byte.
name: keccak-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clang=21.1.8
  - lld=21.1.8
  - llvm-tools=21.1.8
  - clang-tools=21.1.8
  - compiler-rt=21.1.8
