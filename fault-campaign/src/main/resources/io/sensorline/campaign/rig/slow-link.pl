# A bad WiFi link: takes packets from a TUN device, loses some, and hands the rest back late and in order.
# It stands in for netem, which not every kernel has.
use strict;
use warnings;
use Time::HiRes qw(clock_gettime CLOCK_MONOTONIC);

use constant { DELAY => 0.100, JITTER => 0.020, LOSS => 0.02 };
use constant { TUNSETIFF => 0x400454ca, IFF_TUN => 0x0001, IFF_NO_PI => 0x1000 };

my ($device, $seed) = @ARGV;
srand(abs $seed);
open(my $tun, '+<:raw', '/dev/net/tun') or die "/dev/net/tun: $!";
ioctl($tun, TUNSETIFF, my $request = pack('Z16 s x22', $device, IFF_TUN | IFF_NO_PI)) or die "$device: $!";
vec(my $watched = '', fileno $tun, 1) = 1;

my @queue;
while (1) {
    my $now = clock_gettime(CLOCK_MONOTONIC);
    syswrite($tun, (shift @queue)->{packet}) while @queue && $queue[0]{due} <= $now;
    next if select(my $readable = $watched, undef, undef, @queue ? $queue[0]{due} - $now : undef) < 1;
    sysread($tun, my $packet, 65536) or die "$device: $!";
    next if rand() < LOSS;
    push @queue, { packet => $packet, due => clock_gettime(CLOCK_MONOTONIC) + DELAY + JITTER * (rand(2) - 1) };
}
