/** Who may do what: roles, tokens, and the files that prove them. */
@NullMarked
package io.sensorline.core.security;

import org.jspecify.annotations.NullMarked;
