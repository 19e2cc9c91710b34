package io.sensorline.gateway.screen;

import io.sensorline.core.intake.Receipt;
import io.sensorline.gateway.spool.Piece;
import java.util.List;

/** Input, ready for the spool, and what the router will make of it. */
public record Screened(List<Piece> pieces, Receipt receipt) {}
