-- The wide part of a stage: multiplexer, round logic and register. It is the same in every stage.
library ieee;
use ieee.std_logic_1164.all;
use work.keccak_pkg.all;

entity round_core is
  port (
    clk, reset : in std_ulogic;
    enable : in std_ulogic;
    -- 0 takes state_in, and 1 the register's own value.
    ctrl_mux : in std_ulogic;
    rc : in lane_t;
    state_in : in state_t;
    state_reg : out state_t
  );
end entity;

architecture rtl of round_core is
begin
  process (clk)
    variable selected : state_t;
  begin
    if rising_edge(clk) then
      selected := state_reg when ctrl_mux = '1' else state_in;
      if reset = '1' then
        state_reg <= (others => '0');
      elsif enable = '1' then
        state_reg <= iota(chi(pi(rho(theta(selected)))), rc);
      end if;
    end if;
  end process;
end architecture;
