<?php

// A block's saved content is its plain version. A page gets the element round that, and a feed gets it as it is.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

function register_blocks(): void
{
    foreach (TAGS as $tag => $folder) {
        $render = fn (array $attributes, string $saved): string => render_saved_block($tag, $attributes, $saved);
        register_block_type(dirname(PLUGIN_FILE) . "/blocks/$folder", ['render_callback' => $render]);
    }
}

/**
 * A post holds a writer's words with &, < and > as entities, and WordPress's own filter adds any that are missing.
 *
 * @param mixed $stored
 */
function unescape_stored($stored): string
{
    return is_string($stored) ? trim(wp_specialchars_decode($stored, ENT_NOQUOTES)) : '';
}

function render_text(string $tag, string $attributes, string $text): string
{
    return $text === '' ? '' : "<$tag$attributes>" . escape($text) . "</$tag>";
}

/**
 * WordPress's HTML filter strips `slot` from a post, so the children get theirs here. A caption is hidden from all but
 * the element, as the plain version has it at its move.
 *
 * @param array<string, string> $texts
 * @param mixed[] $captions
 */
function render_children(array $texts, array $captions, string $plain): string
{
    $html = render_text('h2', ' slot="heading"', $texts['heading'] ?? '') . "<div slot=\"fallback\">$plain</div>";
    foreach (array_values($captions) as $step => $caption) {
        $html .= render_text('p', " slot=\"step-$step\" hidden", unescape_stored($caption));
    }
    return $html . render_text('p', ' slot="result"', $texts['result'] ?? '');
}

/** @param array<string, mixed> $attributes */
function render_saved_block(string $tag, array $attributes, string $saved): string
{
    $texts = array_filter(array_map(__NAMESPACE__ . '\unescape_stored', $attributes), 'strlen');
    // The heading comes from its attribute, as the first release saved none with the plain version.
    $plain = preg_replace('~^<div[^>]*>(?:<h2>[^<]*</h2>)?(.*)</div>$~s', '$1', trim($saved));
    $heading = render_text('h2', '', $texts['heading'] ?? '');
    if (is_in_excerpt()) {
        // An excerpt has no tags, and a table's cells make no sentence.
        return "$heading " . preg_replace('~<table.*?</table>~s', '', $plain);
    }
    $style = colour_style($texts);
    $own = array_intersect_key($texts, array_flip(attribute_names($tag)));
    $children = render_children($texts, $attributes['captions'] ?? [], $plain);
    return sprintf(
        '<div %s>%s</div>',
        get_block_wrapper_attributes($style ? ['style' => $style] : []),
        is_feed() ? $heading . $plain : render_element($tag, $own, $children)
    );
}
