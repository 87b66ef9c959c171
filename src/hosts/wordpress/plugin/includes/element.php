<?php

// Writes an element's HTML, for a block and for a shortcode alike.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

/** @return string[] The attributes that an element takes. The build lists them from the element's source. */
function attribute_names(string $tag): array
{
    static $names = null;
    $names ??= wp_json_file_decode(dirname(PLUGIN_FILE) . '/attributes.json', ['associative' => true]);
    return $names[$tag];
}

/**
 * A post holds a writer's words with &, < and > as entities, and WordPress's own filter adds any that are missing.
 * Square brackets are escaped too, or a caption could run a shortcode.
 */
function escape_stored(string $stored): string
{
    $text = wp_specialchars_decode($stored, ENT_NOQUOTES);
    return strtr(htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'), ['[' => '&#91;', ']' => '&#93;']);
}

/**
 * @param array<string, string> $attributes As the post holds them. Any that the element does not take are left out.
 * @param string $children HTML.
 */
function render_element(string $tag, array $attributes, string $children): string
{
    $attributes['lang'] = ($attributes['lang'] ?? '') ?: language_tag(determine_locale());
    enqueue_element($attributes['lang']);
    $html = '';
    foreach (array_intersect_key($attributes, array_flip(attribute_names($tag))) as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, escape_stored($value));
    }
    return "<$tag$html>$children</$tag>";
}
