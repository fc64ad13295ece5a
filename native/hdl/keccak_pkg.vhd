-- The state, the step mappings and the constants of Keccak-f[1600] (FIPS 202, section 3).
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

package keccak_pkg is
  constant ROUNDS : positive := 24;
  -- SHA3-224's, the widest of the four.
  constant MAX_RATE_BYTES : positive := 144;

  subtype lane_t is std_ulogic_vector(63 downto 0);
  -- Bit (x, y, z) is at index 64 * (x + 5y) + z, so byte 0 of a message is bits 7 downto 0.
  subtype state_t is std_ulogic_vector(1599 downto 0);
  subtype block_t is std_ulogic_vector(8 * MAX_RATE_BYTES - 1 downto 0);
  -- SE, the size select: 0 to 3 for SHA3-224, -256, -384 and -512.
  subtype size_t is unsigned(1 downto 0);

  function output_bytes(size : natural) return positive;
  function rate_bytes(size : natural) return positive;
  function round_constant(round : natural) return lane_t;
  -- Counts from 0 to length - 1, and round again.
  function next_in_ring(value : natural; length : positive) return natural;

  function theta(a : state_t) return state_t;
  function rho(a : state_t) return state_t;
  function pi(a : state_t) return state_t;
  function chi(a : state_t) return state_t;
  function iota(a : state_t; rc : lane_t) return state_t;
end package;

package body keccak_pkg is
  function output_bytes(size : natural) return positive is
    constant BYTES : integer_vector(0 to 3) := (28, 32, 48, 64);
  begin
    return BYTES(size);
  end function;

  function rate_bytes(size : natural) return positive is
  begin
    return 200 - 2 * output_bytes(size);
  end function;

  function next_in_ring(value : natural; length : positive) return natural is
  begin
    if length = 1 or value = length - 1 then
      return 0;
    end if;
    return value + 1;
  end function;

  -- Algorithms 5 and 6. It runs at elaboration, to fill the ROMs.
  function round_constant(round : natural) return lane_t is
    variable lfsr : std_ulogic_vector(7 downto 0) := x"01";
    variable rc : lane_t := (others => '0');
  begin
    for t in 0 to 7 * round + 6 loop
      if t >= 7 * round then
        rc(2 ** (t - 7 * round) - 1) := lfsr(0);
      end if;
      if lfsr(7) = '1' then
        lfsr := (lfsr(6 downto 0) & '0') xor x"71";
      else
        lfsr := lfsr(6 downto 0) & '0';
      end if;
    end loop;
    return rc;
  end function;

  function low(x, y : natural) return natural is
  begin
    return 64 * (x mod 5 + 5 * (y mod 5));
  end function;

  function lane(a : state_t; x, y : natural) return lane_t is
  begin
    return a(low(x, y) + 63 downto low(x, y));
  end function;

  function rotate(value : lane_t; offset : natural) return lane_t is
    constant TWICE : std_ulogic_vector(127 downto 0) := value & value;
  begin
    return TWICE(127 - offset mod 64 downto 64 - offset mod 64);
  end function;

  function theta(a : state_t) return state_t is
    type plane_t is array (0 to 4) of lane_t;
    variable c : plane_t;
    variable d : lane_t;
    variable result : state_t;
  begin
    for x in 0 to 4 loop
      c(x) := lane(a, x, 0) xor lane(a, x, 1) xor lane(a, x, 2) xor lane(a, x, 3) xor lane(a, x, 4);
    end loop;
    for x in 0 to 4 loop
      d := c((x + 4) mod 5) xor rotate(c((x + 1) mod 5), 1);
      for y in 0 to 4 loop
        result(low(x, y) + 63 downto low(x, y)) := lane(a, x, y) xor d;
      end loop;
    end loop;
    return result;
  end function;

  -- The walk of Algorithm 2.
  function rho_offset(x, y : natural) return natural is
    variable at : integer_vector(0 to 1) := (1, 0);
  begin
    for t in 0 to 23 loop
      if at(0) = x and at(1) = y then
        return (t + 1) * (t + 2) / 2;
      end if;
      at := (at(1), (2 * at(0) + 3 * at(1)) mod 5);
    end loop;
    return 0;
  end function;

  function rho(a : state_t) return state_t is
    variable result : state_t;
  begin
    for x in 0 to 4 loop
      for y in 0 to 4 loop
        result(low(x, y) + 63 downto low(x, y)) := rotate(lane(a, x, y), rho_offset(x, y));
      end loop;
    end loop;
    return result;
  end function;

  function pi(a : state_t) return state_t is
    variable result : state_t;
  begin
    for x in 0 to 4 loop
      for y in 0 to 4 loop
        result(low(x, y) + 63 downto low(x, y)) := lane(a, x + 3 * y, x);
      end loop;
    end loop;
    return result;
  end function;

  function chi(a : state_t) return state_t is
    variable result : state_t;
  begin
    for x in 0 to 4 loop
      for y in 0 to 4 loop
        result(low(x, y) + 63 downto low(x, y)) := lane(a, x, y) xor (not lane(a, x + 1, y) and lane(a, x + 2, y));
      end loop;
    end loop;
    return result;
  end function;

  function iota(a : state_t; rc : lane_t) return state_t is
  begin
    return a(1599 downto 64) & (a(63 downto 0) xor rc);
  end function;
end package body;
