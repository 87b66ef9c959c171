<?php

// A block's colours, as the style of its wrapper.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

const COLOURS = ['felt' => '--hyn-felt', 'accent' => '--hyn-accent', 'accentText' => '--hyn-accent-text'];

const COLOUR_FUNCTIONS =
    '~(?<![\w-])(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|var|calc|min|max|clamp)\(~i';

/** Words and numbers, in any nest of those functions. So it can load nothing, and set no other property. */
function is_colour(string $text): bool
{
    return preg_match('~^[\w\s.,%#/)+-]+$~D', preg_replace(COLOUR_FUNCTIONS, ' ', $text))
        && substr_count($text, '(') === substr_count($text, ')');
}

/** @param array<string, string> $texts */
function colour_style(array $texts): string
{
    $style = '';
    foreach (COLOURS as $name => $property) {
        if (is_colour($texts[$name] ?? '')) {
            $style .= "$property:$texts[$name];";
        }
    }
    return $style;
}

/**
 * WordPress's filter for styles drops a declaration with a function that it does not know, such as rgb().
 *
 * @param mixed $is_allowed
 */
function allow_colour($is_allowed, string $declaration): bool
{
    [$property, $value] = explode(':', $declaration, 2) + [1 => ''];
    return $is_allowed || (in_array($property, COLOURS, true) && is_colour($value));
}
