#!/bin/sh
# Builds the benchmark in a temporary folder with the system's C compiler, and runs it.
# CC, CFLAGS, LDFLAGS and EMULATOR may hold several words, so they are expanded without quotes.
set -eu

case " $* " in *" --help "* | *" -h "*)
  cat <<'END'
Usage: sh bench.sh [options] > timings.csv

Times SHA-3 and Keyak on every back end that this CPU can run.

Options:
  --mhz N          the CPU's clock, which times need to become cycles/byte
  --platform NAME  the board's name in the table
  --emulated       mark the platform as emulated, and use no cycle counter
  --quick          fewer and shorter runs

Environment: CC, CFLAGS, LDFLAGS, and EMULATOR to run a cross-compiled program.
END
  exit 0
  ;;
esac

: "${CC:=cc}" "${CFLAGS:=}" "${LDFLAGS:=}" "${EMULATOR:=}"
native=$(dirname "$0")/../..
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
trap 'exit 130' HUP INT TERM
mkdir "$build/linked"
have=

compiler() {
  $CC -std=gnu99 -O2 $CFLAGS "$@"
}

if ! compiler -dM -E -x c /dev/null >"$build/macros"; then
  echo "The C compiler \"$CC\" does not work. Install one, or name it in CC." >&2
  exit 1
fi

defines() {
  grep -q "^#define $1 " "$build/macros"
}

# try_building SYMBOL FLAGS SOURCE...: compiles one optional back end, and proves that it links.
try_building() {
  symbol=$1 flags=$2
  shift 2
  rm -rf "$build/trial" && mkdir "$build/trial"
  number=0
  for source; do
    number=$((number + 1))
    compiler $flags -c "$source" -o "$build/trial/$symbol-$number.o" || return
  done
  echo "extern const char $symbol[]; int main(void) { return *$symbol; }" >"$build/trial/main.c"
  compiler "$build/trial/main.c" "$build"/trial/*.o $LDFLAGS -o "$build/trial/main" || return
  mv "$build"/trial/*.o "$build/linked"
  have="$have -DHAVE_$symbol"
}

optional() {
  try_building "$@" 2>"$build/errors" && return
  echo "$1: left out, because this compiler cannot build it:" >&2
  head -n 3 "$build/errors" >&2
}

# Only a back end's own files get the flags of an extension, so the rest runs on a CPU without it.
echo "Building with $CC." >&2
if defines __aarch64__; then
  # Apple's compiler has the extension on by default, and then paired.c would give the other back end.
  plain=
  if defines __ARM_FEATURE_SHA3; then plain=-U__ARM_FEATURE_SHA3; fi
  optional kl_p1600_neon "" "$native/neon/p1600.c" "$native/neon/p800.c"
  optional kl_p1600_neon_paired "$plain" "$native/neon/paired.c"
  optional kl_p1600_neon_paired_sha3 -march=armv8.2-a+sha3 "$native/neon/paired.c"
  optional kl_p1600_aarch64 "" "$native"/asm/aarch64/*.[cS] "$native"/asm/aarch64/generated/*.S
elif defines __arm__; then
  neon="-march=armv7-a -mfpu=neon"
  defines __ARM_PCS_VFP || neon="$neon -mfloat-abi=softfp"
  if defines __ARM_NEON; then neon=; fi
  optional kl_p1600_neon "$neon" "$native/neon/p1600.c" "$native/neon/p800.c"
  optional kl_p1600_neon_paired "$neon" "$native/neon/paired.c"
  optional kl_p1600_armv7 "$neon" "$native"/asm/armv7-a/*.[cS] "$native"/asm/armv7-a/generated/*.S
  optional kl_p1600_arm32 "" "$native"/asm/arm32/*.[cS] "$native"/asm/arm32/generated/*.S \
    "$native/backends/interleaved.c"
fi

compiler $have "$native"/boards/posix/*.c "$native/sponge.c" "$native"/keyak/*.c \
  "$native/backends/p1600_scalar.c" "$native/backends/p800_scalar.c" "$native/backends/p1600_vector.c" \
  ${have:+"$build"/linked/*.o} $LDFLAGS -o "$build/bench"

$EMULATOR "$build/bench" ${EMULATOR:+--emulated} "$@"
