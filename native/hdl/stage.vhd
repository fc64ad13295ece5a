-- One stage: it keeps a block for CLOCKS rounds, with a counter and a round-constant ROM of its own.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.keccak_pkg.all;

entity stage is
  generic (FIRST_ROUND : natural; CLOCKS : positive);
  port (
    clk, reset : in std_ulogic;
    -- Whether state_in holds a block. It is looked at when cmpt is 0.
    valid_in : in std_ulogic;
    state_in : in state_t;
    state_reg : out state_t;
    cmpt : out unsigned(4 downto 0);
    ctrl_mux : out std_ulogic;
    -- 1 when state_reg holds a block that has had its rounds, and goes on.
    ctrl_dmux : out std_ulogic;
    busy : out std_ulogic
  );
end entity;

architecture rtl of stage is
  signal counter : natural range 0 to CLOCKS - 1;
  signal occupied : std_ulogic;
  signal rc : lane_t;
begin
  cmpt <= to_unsigned(counter, cmpt'length);
  ctrl_mux <= '0' when counter = 0 else '1';
  ctrl_dmux <= occupied and not ctrl_mux;
  busy <= occupied when ctrl_mux = '1' else valid_in;

  rom : process (all)
  begin
    rc <= (others => '0');
    for address in 0 to CLOCKS - 1 loop
      if counter = address then
        rc <= round_constant(FIRST_ROUND + address);
      end if;
    end loop;
  end process;

  core : entity work.round_core
    port map (clk => clk, reset => reset, enable => busy, ctrl_mux => ctrl_mux, rc => rc, state_in => state_in, state_reg => state_reg);

  process (clk)
  begin
    if rising_edge(clk) then
      occupied <= busy and not reset;
      counter <= 0 when reset = '1' else next_in_ring(counter, CLOCKS);
    end if;
  end process;
end architecture;
