<?php

// The scripts and the style sheet, which load only where there is a game.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

const HANDLE = 'help-your-neighbor';
const EDITOR_HANDLE = 'help-your-neighbor-editor';

function asset_url(string $path): string
{
    return add_query_arg('ver', VERSION, plugins_url("assets/$path", PLUGIN_FILE));
}

/** A locale such as de_DE_formal, as a language tag. */
function language_tag(string $locale): string
{
    return implode('-', array_slice(explode('_', $locale), 0, 2));
}

/** @return array<string, string> The address of each language's file, by its code. */
function language_files(): array
{
    $files = [];
    foreach (glob(dirname(PLUGIN_FILE) . '/assets/locales/*.js') ?: [] as $path) {
        $files[basename($path, '.js')] = asset_url('locales/' . basename($path));
    }
    return $files;
}

function register_assets(): void
{
    $packages = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n'];
    wp_register_script(EDITOR_HANDLE, asset_url('editor.js'), $packages, null, true);
    wp_set_script_translations(EDITOR_HANDLE, 'help-your-neighbor');
    wp_register_script(HANDLE, asset_url('help-your-neighbor.js'), [], null, true);
    wp_register_style(HANDLE, asset_url('reserve-space.css'), [], null);
    // With its path, WordPress prints so small a sheet in the page itself.
    wp_style_add_data(HANDLE, 'path', dirname(PLUGIN_FILE) . '/assets/reserve-space.css');
}

function enqueue_element(string $lang): void
{
    $code = strtolower(preg_split('/[-_]/', trim($lang))[0]);
    $file = language_files()[$code] ?? null;
    if ($file) {
        wp_enqueue_script(HANDLE . "-locale-$code", $file, [], null, true);
    }
    wp_enqueue_script(HANDLE);
    wp_enqueue_style(HANDLE);
}

/** A classic theme prints its head before its posts, and a style that came after them would let the page jump. */
function reserve_space_early(): void
{
    foreach ($GLOBALS['wp_query']->posts ?? [] as $post) {
        if (preg_match('~(<!-- wp:|\[)help-your-neighbor~', $post->post_content ?? '')) {
            wp_enqueue_style(HANDLE);
        }
    }
}

/** WordPress has no option for this before 6.3. */
function defer_script(string $html, string $handle): string
{
    $is_ours = $handle === HANDLE || strpos($handle, HANDLE . '-locale-') === 0;
    return $is_ours ? str_replace(' src=', ' defer src=', $html) : $html;
}

/** The editor loads the element itself, into whichever frame shows a block. */
function describe_site_to_editor(): void
{
    $site = [
        'script' => asset_url('help-your-neighbor.js'),
        'languageFiles' => language_files(),
        'lang' => language_tag(get_locale()),
        'writersLang' => language_tag(get_user_locale()),
    ];
    wp_add_inline_script(EDITOR_HANDLE, 'var helpYourNeighborSite = ' . wp_json_encode($site) . ';', 'before');
}
