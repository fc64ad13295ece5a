-- The padding unit, and the XOR of a block into a message's state.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.keccak_pkg.all;

entity absorber is
  port (
    se : in size_t;
    data : in block_t;
    -- How many bytes of data are message. The others may hold anything.
    data_bytes : in unsigned(7 downto 0);
    -- 1 continues from chained_state, and 0 starts from zeros.
    chain : in std_ulogic;
    chained_state : in state_t;
    absorbed : out state_t;
    -- A block that the message does not fill is its last.
    last : out std_ulogic
  );
end entity;

architecture rtl of absorber is
  signal rate : unsigned(7 downto 0);
  signal padded : state_t;
begin
  with se select rate <=
    to_unsigned(rate_bytes(0), 8) when "00",
    to_unsigned(rate_bytes(1), 8) when "01",
    to_unsigned(rate_bytes(2), 8) when "10",
    to_unsigned(rate_bytes(3), 8) when others;
  last <= '1' when data_bytes < rate else '0';

  bytes : for i in 0 to MAX_RATE_BYTES - 1 generate
    signal body_byte, end_byte : std_ulogic_vector(7 downto 0);
  begin
    -- 06 is SHA-3's suffix and the first bit of pad10*1, and 80 its last bit.
    body_byte <= data(8 * i + 7 downto 8 * i) when data_bytes > i else x"06" when data_bytes = i and last = '1' else x"00";
    end_byte <= x"80" when rate = i + 1 and last = '1' else x"00";
    padded(8 * i + 7 downto 8 * i) <= body_byte xor end_byte;
  end generate;
  padded(padded'high downto block_t'length) <= (others => '0');

  absorbed <= padded xor chained_state when chain = '1' else padded;
end architecture;
