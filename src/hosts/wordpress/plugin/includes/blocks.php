<?php

// A block's saved content is its plain version. A page gets the element round that, and a feed gets it as it is.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

const COLOURS = ['felt' => '--hyn-felt', 'accent' => '--hyn-accent', 'accentText' => '--hyn-accent-text'];

/** A hex colour or a name, or one function such as rgb() or var(). */
const COLOUR_PATTERN = '~^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|var)\([\w\s.,%#/-]+\))$~iD';

function register_blocks(): void
{
    foreach (TAGS as $tag => $folder) {
        $render = fn (array $attributes, string $saved): string => render_saved_block($tag, $attributes, $saved);
        register_block_type(dirname(PLUGIN_FILE) . "/blocks/$folder", ['render_callback' => $render]);
    }
}

/** @param array<string, string> $texts */
function colour_style(array $texts): string
{
    $style = '';
    foreach (COLOURS as $name => $property) {
        if (preg_match(COLOUR_PATTERN, $texts[$name] ?? '')) {
            $style .= "$property:$texts[$name];";
        }
    }
    return $style;
}

/** @param mixed $stored */
function render_child(string $tag, string $slot, $stored): string
{
    $is_text = is_string($stored) && trim($stored) !== '';
    return $is_text ? sprintf('<%1$s slot="%2$s">%3$s</%1$s>', $tag, $slot, escape_stored($stored)) : '';
}

/**
 * WordPress's HTML filter strips `slot`, so the children get theirs here.
 *
 * @param array<string, mixed> $attributes
 */
function render_children(array $attributes, string $saved): string
{
    $plain = preg_replace('~^<div[^>]*>(.*)</div>$~s', '$1', $saved);
    // The captions follow as children, and reader mode would show them twice.
    $plain = preg_replace('~<p><em>[^<]*</em></p>| ?<em>[^<]*</em>~', '', $plain);
    $html = render_child('h2', 'heading', $attributes['heading'] ?? '') . "<div slot=\"fallback\">$plain</div>";
    foreach (array_values($attributes['captions'] ?? []) as $step => $caption) {
        $html .= render_child('p', "step-$step", $caption);
    }
    return $html . render_child('p', 'result', $attributes['result'] ?? '');
}

/** @param array<string, mixed> $attributes */
function render_saved_block(string $tag, array $attributes, string $saved): string
{
    if (is_feed()) {
        return $saved;
    }
    $texts = array_filter($attributes, fn ($value): bool => is_string($value) && $value !== '');
    $style = colour_style($texts);
    return sprintf(
        '<div %s>%s</div>',
        get_block_wrapper_attributes($style ? ['style' => $style] : []),
        render_element($tag, $texts, render_children($attributes, trim($saved)))
    );
}
